// grade_fuzz --target=NAME FOLDER, without libFuzzer: gives each file of the folder to the target.
#include <cstdio>

#include "fuzz/target.hpp"

int main(int count, char** arguments) {
    const grade::fuzz::Target target = grade::fuzz::chosen_target(count, arguments);
    int inputs = 0;
    for (const grade::fs::directory_entry& file : grade::fs::directory_iterator(arguments[count - 1])) {
        std::fprintf(stderr, "%s\n", file.path().c_str());
        target(grade::read_file(file.path()));
        ++inputs;
    }
    return inputs > 0 ? 0 : 1;
}
