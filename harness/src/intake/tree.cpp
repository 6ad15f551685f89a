#include "intake/tree.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include <climits>
#include <set>

#include "base/descriptor.hpp"
#include "base/failure.hpp"
#include "course/quantities.hpp"
#include "intake/archive_reader.hpp"
#include "intake/student_file.hpp"
#include "source/includes.hpp"

namespace grade {
namespace {

using Kind = TreeEntry::Kind;
using Member = ArchiveReader::Member;

Message past_size(Message message, std::int64_t limit) {
    return message.with("limit", format_size(limit));
}

Message system_refusal(const fs::path& path, int error) {
    if (error == EMFILE || error == ENFILE || error == ENOMEM || error == EIO) {
        fail_system("cannot_read", path.native(), error);
    }
    return Message("unreadable_file").with("cause", error_text(error));
}

// Build output is told by its CMakeCache.txt; after `cmake .` the sources lie beside that, and stay.
void drop_build_folders(std::vector<TreeEntry>& entries) {
    std::set<std::string, std::less<>> folders;
    for (const TreeEntry& entry : entries) {
        if (entry.path.ends_with("/CMakeCache.txt")) folders.emplace(folder_prefix(entry.path));
    }
    for (const TreeEntry& entry : entries) {
        if (base_name(entry.path) == "CMakeLists.txt") folders.erase(std::string(folder_prefix(entry.path)));
    }
    std::erase_if(entries, [&](const TreeEntry& entry) {
        for (std::size_t at = entry.path.find('/'); at != std::string::npos;
             at = entry.path.find('/', at + 1)) {
            if (folders.contains(std::string_view(entry.path).substr(0, at + 1))) return true;
        }
        return false;
    });
}

// Each `path` below is the place in the tree; the empty path is the submission itself.
class TreeReader {
public:
    TreeReader(const NameFilter& is_needed, const ReadLimits& limits)
        : is_needed_(is_needed), limits_(limits) {}

    FileTree read(const fs::path& submission) && {
        name_ = submission.filename().string();
        std::error_code error;
        tree_.origin = fs::canonical(submission, error);
        if (name_.empty()) name_ = submission.string();
        if (error) {
            add_problem("", Kind::unreadable_group, system_refusal(submission, error.value()));
        } else if (fs::is_directory(tree_.origin, error)) {
            read_folder(tree_.origin, "", 0);
        } else if (is_needed_(name_)) {
            read_disk_file(tree_.origin, composed(name_));
            tree_.origin = tree_.origin.parent_path();
        } else {
            read_disk_file(tree_.origin, "");
        }
        return finish();
    }

    FileTree read(const std::vector<TreePart>& parts) && {
        std::map<std::string, std::string> links;
        for (const TreePart& part : parts) {
            if (!admits_another_entry()) break;
            if (!part.on_disk.empty()) {
                read_disk_part(part);
            } else if (part.link_target) {
                links[part.path] = *part.link_target;
            } else {
                read_member(
                    part.size, [&](std::int64_t) { return part.load(); }, part.path, 0);
            }
        }
        resolve_links(links, 0);
        return finish();
    }

private:
    FileTree finish() {
        if (tree_.refusal) tree_.entries.clear();
        drop_build_folders(tree_.entries);
        std::stable_sort(tree_.entries.begin(), tree_.entries.end(),
                         [](const TreeEntry& a, const TreeEntry& b) { return a.path < b.path; });
        return std::move(tree_);
    }

    void read_disk_part(const TreePart& part) {
        name_ = part.on_disk.filename().string();
        std::error_code error;
        tree_.origin = fs::canonical(part.on_disk, error);
        if (error)
            return add_problem(part.path, Kind::unreadable_group, system_refusal(name_, error.value()));
        if (fs::is_directory(tree_.origin, error)) return read_folder(tree_.origin, part.path, 0);
        read_disk_file(tree_.origin, part.path);
    }

    void refuse(const Message& reason) {
        if (!tree_.refusal) tree_.refusal = reason;
    }

    bool admits_another_entry() {
        if (++entries_ > limits_.entries) refuse(Message("too_many_entries").with("limit", limits_.entries));
        return !tree_.refusal;
    }

    void count_loaded(std::size_t bytes) {
        loaded_ += static_cast<std::int64_t>(bytes);
        if (loaded_ > limits_.loaded_size)
            refuse(past_size(Message("sources_too_large"), limits_.loaded_size));
    }

    void add(TreeEntry entry) {
        count_loaded(entry.path.size() + entry.content.size());
        tree_.entries.push_back(std::move(entry));
    }

    void add_problem(const std::string& path, Kind kind, Message problem) {
        const std::string& shown = path.empty() ? name_ : path;
        problem.with("file", shown).at({shown});
        if (path.empty()) return refuse(problem);
        add({path, kind, "", std::move(problem)});
    }

    void add_source(const std::string& path, std::string content) {
        if (std::ssize(content) <= limits_.source_size) return add({path, Kind::file, std::move(content)});
        add_problem(path, Kind::unreadable_file, past_size(Message("source_too_large"), limits_.source_size));
    }

    void add_dead_link(const std::string& path) {
        add_problem(path, Kind::dead_link, Message("link_not_followed"));
    }

    void read_folder(const fs::path& folder, const std::string& path, int depth) {
        if (depth > limits_.folder_depth)
            return refuse(Message("folders_too_deep").with("limit", limits_.folder_depth));
        std::error_code error;
        std::set<std::string> names;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            if (!admits_another_entry()) return;
            names.insert(entry->path().filename().string());
        }
        if (error) return add_problem(path, Kind::unreadable_group, system_refusal(folder, error.value()));
        if (depth > 0 && names.contains("CMakeCache.txt") && !names.contains("CMakeLists.txt")) return;

        for (const std::string& name : names) {
            if (tree_.refusal) return;
            if (is_litter_name(name)) continue;
            const std::string inner = (path.empty() ? "" : path + '/') + composed(name);
            const fs::file_status status = fs::symlink_status(folder / name, error);
            if (error) {
                add_problem(inner, Kind::unreadable_group, system_refusal(folder / name, error.value()));
            } else if (fs::is_symlink(status)) {
                read_disk_link(folder / name, inner);
            } else if (fs::is_directory(status)) {
                read_folder(folder / name, inner, depth + 1);
            } else {
                read_disk_file(folder / name, inner);
            }
        }
    }

    void read_disk_link(const fs::path& link, const std::string& path) {
        std::error_code error;
        const fs::path target = fs::canonical(link, error);
        if (error || *target.lexically_relative(tree_.origin).begin() == "..") return add_dead_link(path);
        // A folder inside the submission is read under its own name, so no loop of links can arise.
        if (!fs::is_directory(target, error)) read_disk_file(target, path);
    }

    void read_disk_file(const fs::path& file, const std::string& path) {
        const bool is_archive = path.empty() || is_archive_name(base_name(path));
        std::error_code error;
        if ((!is_archive && !is_needed_(base_name(path))) || !fs::is_regular_file(file, error)) {
            return add({path.empty() ? composed(name_) : path, Kind::passed_over});
        }
        const Kind on_failure = is_archive ? Kind::unreadable_group : Kind::unreadable_file;
        const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
        struct stat status {};
        if (!opened || fstat(opened.get(), &status) != 0) {
            return add_problem(path, on_failure, system_refusal(file, errno));
        }
        if (is_archive && status.st_size > limits_.archive_size) {
            return add_problem(path, on_failure,
                               past_size(Message("archive_too_large"), limits_.archive_size));
        }
        if (is_archive) return read_archive(ArchiveReader(opened.get()), path, 1);

        std::string content(static_cast<std::size_t>(std::min(status.st_size, limits_.source_size + 1)),
                            '\0');
        std::size_t filled = 0;
        while (filled < content.size()) {
            const ssize_t count = ::read(opened.get(), &content[filled], content.size() - filled);
            if (count < 0 && errno != EINTR)
                return add_problem(path, on_failure, system_refusal(file, errno));
            if (count == 0) content.resize(filled);
            if (count > 0) filled += static_cast<std::size_t>(count);
        }
        add_source(path, std::move(content));
    }

    void read_archive(ArchiveReader archive, const std::string& path, int depth) {
        const std::string prefix = path.empty() ? "" : path + '/';
        const std::size_t first = tree_.entries.size();
        std::map<std::string, std::string> links;
        std::int64_t charged = 0;
        while (const std::optional<Member> member = archive.next()) {
            unpacked_ += archive.unpacked() - charged;
            charged = archive.unpacked();
            if (unpacked_ > limits_.unpacked_size)
                refuse(past_size(Message("unpacks_too_large"), limits_.unpacked_size));
            if (!admits_another_entry()) return;
            const Strings parts = confined_parts(member->path);
            if (parts.empty() || std::any_of(parts.begin(), parts.end(), is_litter_name)) continue;
            if (std::ssize(parts) > limits_.folder_depth + 1) {
                return refuse(Message("folders_too_deep").with("limit", limits_.folder_depth));
            }
            const std::string inner = join(parts, "/");
            if (member->kind == Member::Kind::file) {
                read_member(
                    member->size, [&](std::int64_t limit) { return archive.read(limit); }, prefix + inner,
                    depth);
            } else if (member->kind != Member::Kind::other) {
                // A target that climbs out keeps its `..` or `/`, and so equals no entry's path.
                const std::string from = member->kind == Member::Kind::hard_link ? "" : folder_of(inner);
                const std::string target = join_path(from, composed(member->target.substr(0, PATH_MAX)));
                links[prefix + inner] = prefix + target;
                count_loaded(2 * prefix.size() + inner.size() + target.size());
            }
        }
        unpacked_ += archive.unpacked() - charged;
        if (archive.state() == ArchiveReader::State::good) return resolve_links(links, first);
        tree_.entries.resize(first);
        add_archive_problem(archive.state(), path);
    }

    void read_member(std::int64_t claimed_size, const std::function<std::string(std::int64_t)>& load,
                     const std::string& path, int depth) {
        if (!is_archive_name(base_name(path))) {
            if (!is_needed_(base_name(path))) return add({path, Kind::passed_over});
            return add_source(path, load(limits_.source_size + 1));
        }
        if (depth >= limits_.archive_depth) {
            return add_problem(path, Kind::unreadable_group,
                               Message("archives_too_deep").with("limit", limits_.archive_depth));
        }
        const std::int64_t room = limits_.inner_archive_size - held_;
        const std::string bytes = claimed_size > room ? "" : load(room + 1);
        if (std::max(claimed_size, std::ssize(bytes)) > room) {
            return add_problem(path, Kind::unreadable_group,
                               past_size(Message("archive_too_large"), limits_.inner_archive_size));
        }
        held_ += std::ssize(bytes);
        read_archive(ArchiveReader(bytes), path, depth + 1);
        held_ -= std::ssize(bytes);
    }

    void add_archive_problem(ArchiveReader::State state, const std::string& path) {
        const std::string name = lower(path.empty() ? name_ : base_name(path));
        const bool unknown = state == ArchiveReader::State::unknown_format;
        // A lone file is tried as an archive whatever its name, since downloads often lose theirs.
        if (unknown && !is_archive_name(name)) return add({composed(name_), Kind::passed_over});
        auto problem = Message("archive_damaged");
        if (state == ArchiveReader::State::encrypted) problem = Message("archive_encrypted");
        if (unknown && (name.ends_with(".rar") || name.ends_with(".zst")))
            problem = Message("archive_unsupported");
        add_problem(path, Kind::unreadable_group, problem);
    }

    // Gives each link of one archive, whose entries begin at `first`, the content of its target.
    void resolve_links(const std::map<std::string, std::string>& links, std::size_t first) {
        if (links.empty()) return;
        std::map<std::string, std::size_t> index;
        for (std::size_t i = first; i < tree_.entries.size(); ++i) index[tree_.entries[i].path] = i;
        for (auto [path, target] : links) {
            if (tree_.refusal) return;
            constexpr int longest_chain = 8;
            for (int hop = 0; hop < longest_chain && links.contains(target); ++hop) target = links.at(target);
            const auto found = index.find(target);
            if (found != index.end() && !is_needed_(base_name(path))) {
                add({path, Kind::passed_over});
            } else if (found != index.end() && tree_.entries[found->second].kind == Kind::file) {
                add_source(path, tree_.entries[found->second].content);
            } else {
                add_dead_link(path);
            }
        }
    }

    const NameFilter& is_needed_;
    const ReadLimits& limits_;
    FileTree tree_;
    std::string name_;  // of the submission, for messages
    std::int64_t entries_ = 0;
    std::int64_t loaded_ = 0;
    std::int64_t unpacked_ = 0;
    std::int64_t held_ = 0;  // by the inner archives that are open
};

}  // namespace

std::string composed(const std::string& name) {
    if (std::all_of(name.begin(), name.end(), [](char byte) { return (byte & 0x80) == 0; })) return name;
    const std::string valid = decode_text(name).text;
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : valid;
}

Strings confined_parts(const std::string& path) {
    Strings parts;
    for (const std::string& part : split(composed(path), '/')) {
        if (part == ".." && !parts.empty()) parts.pop_back();
        if (!is_among(part, {"", ".", ".."})) parts.push_back(part);
    }
    return parts;
}

FileTree read_parts(const std::vector<TreePart>& parts, const NameFilter& is_needed,
                    const ReadLimits& limits) {
    return TreeReader(is_needed, limits).read(parts);
}

FileTree read_tree(const fs::path& path, const NameFilter& is_needed, const ReadLimits& limits) {
    return TreeReader(is_needed, limits).read(path);
}

}  // namespace grade
