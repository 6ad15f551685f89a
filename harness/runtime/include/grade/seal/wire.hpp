// How values cross between a sealed test and the student's process. C++14.
// Types are told by what they can do, so that this header adds almost nothing to a student's compile time.
// The namespace is not `grade`, which is a likely name for a student's variable.
#pragma once

#include <type_traits>
#include <utility>

namespace grade_seal {

using Size = decltype(sizeof 0);

// Each value is tagged. A get_ function that meets anything but what it asks for ends the process.
void put_signed(long long value);
void put_unsigned(unsigned long long value);
void put_real(long double value);
void put_text(const char* text, Size size);
void put_c_string(const char* text);
void put_count(Size count);
long long get_signed(Size bytes);
unsigned long long get_unsigned(Size bytes);
bool get_bool();
long double get_real();
const char* get_text(Size& size);  // valid until the next call
const char* get_lasting_text(Size* size);
Size get_count();
void expect_count(Size count);

// Specialised for each plain struct of the interface.
template <class T>
struct Fields {};

template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<4>*;  // of several overloads that fit, the one with the highest rank is taken

template <bool Condition>
using If = std::enable_if_t<Condition, int>;
template <class T>
using Plain = std::remove_cv_t<std::remove_reference_t<T>>;
template <Size N>
using Index = std::integral_constant<Size, N>;

template <Size N>
void get();  // makes get<N>(tuple) parse before <tuple> is seen

template <class Visitor, class Tuple>
void each_element(Tuple& /*tuple*/, Index<0> /*count*/) {}
template <class Visitor, class Tuple, Size N>
void each_element(Tuple& tuple, Index<N> /*count*/) {
    each_element<Visitor>(tuple, Index<N - 1>{});
    Visitor::value(get<N - 1>(tuple), Best{});
}

struct Put {
    template <class T, If<std::is_integral<T>::value && std::is_signed<T>::value> = 0>
    static void value(const T& number, Rank<4>*) {
        put_signed(number);
    }
    template <class T, If<std::is_unsigned<T>::value> = 0>
    static void value(const T& number, Rank<4>*) {
        put_unsigned(number);
    }
    template <class T, If<std::is_floating_point<T>::value> = 0>
    static void value(const T& number, Rank<4>*) {
        put_real(number);
    }
    template <class T, If<std::is_enum<T>::value> = 0>
    static void value(const T& choice, Rank<4>*) {
        value(static_cast<std::underlying_type_t<T>>(choice), Best{});
    }
    template <class T, If<std::is_same<T, const char*>::value || std::is_same<T, char*>::value> = 0>
    static void value(const T& text, Rank<4>*) {
        put_c_string(text);
    }
    template <class T, If<std::is_same<typename T::traits_type::char_type, char>::value> = 0>
    static void value(const T& text, Rank<4>*) {
        put_text(text.data(), text.size());
    }
    template <class T, Size N>
    static void value(const T (&array)[N], Rank<4>*) {
        put_count(N);
        for (const T& element : array) value(element, Best{});
    }
    template <class T, Size Count = Fields<T>::count>
    static void value(const T& record, Rank<4>*) {
        put_count(Count);
        Fields<T>::template each<Put>(record);
    }
    template <class T, class = typename T::const_iterator>
    static void value(const T& range, Rank<3>*) {
        put_count(range.size());
        for (const auto& element : range) value(element, Best{});
    }
    template <class T, class = decltype(std::declval<T&>().has_value())>
    static void value(const T& optional, Rank<2>*) {
        put_unsigned(optional.has_value());
        if (optional.has_value()) value(*optional, Best{});
    }
    template <class T, Size Count = std::tuple_size<T>::value>
    static void value(const T& tuple, Rank<1>*) {
        put_count(Count);
        each_element<Put>(tuple, Index<Count>{});
    }
};

struct Get {
    static void value(bool& truth, Rank<4>*) { truth = get_bool(); }
    static void value(const char*& text, Rank<4>*) { text = get_lasting_text(nullptr); }

    template <class T, If<std::is_integral<T>::value && std::is_signed<T>::value> = 0>
    static void value(T& number, Rank<4>*) {
        number = static_cast<T>(get_signed(sizeof number));
    }
    template <class T, If<std::is_unsigned<T>::value> = 0>
    static void value(T& number, Rank<4>*) {
        number = static_cast<T>(get_unsigned(sizeof number));
    }
    template <class T, If<std::is_floating_point<T>::value> = 0>
    static void value(T& number, Rank<4>*) {
        number = static_cast<T>(get_real());
    }
    template <class T, If<std::is_enum<T>::value> = 0>
    static void value(T& choice, Rank<4>*) {
        std::underlying_type_t<T> number{};
        value(number, Best{});
        choice = static_cast<T>(number);
    }
    template <class T, If<std::is_same<decltype(std::declval<T&>().c_str()), const char*>::value> = 0>
    static void value(T& text, Rank<4>*) {
        Size size = 0;
        const char* bytes = get_text(size);
        text.assign(bytes, size);
    }
    template <class T, class = decltype(std::declval<T&>().remove_prefix(0))>
    static void value(T& view, Rank<4>*) {
        Size size = 0;
        const char* bytes = get_lasting_text(&size);
        view = T(bytes, size);
    }
    template <class T, Size N>
    static void value(T (&array)[N], Rank<4>*) {
        expect_count(N);
        for (T& element : array) value(element, Best{});
    }
    template <class T, Size Count = Fields<T>::count>
    static void value(T& record, Rank<4>*) {
        expect_count(Count);
        Fields<T>::template each<Get>(record);
    }
    template <class T, If<std::is_member_function_pointer<decltype(&T::fill)>::value> = 0>
    static void value(T& array, Rank<3>*) {
        expect_count(array.size());
        for (auto& element : array) value(element, Best{});
    }
    template <class T, class Mapped = typename T::mapped_type>
    static void value(T& map, Rank<3>*) {
        map.clear();
        for (Size count = get_count(); count > 0; --count) {
            std::pair<typename T::key_type, Mapped> entry{};
            value(entry, Best{});
            map.insert(map.end(), std::move(entry));
        }
    }
    template <class T, class Element = typename T::key_type>
    static void value(T& set, Rank<2>*) {
        set.clear();
        for (Size count = get_count(); count > 0; --count) {
            Element element{};
            value(element, Best{});
            set.insert(set.end(), std::move(element));
        }
    }
    template <class T, decltype(std::declval<T&>().pop_back())* = nullptr>
    static void value(T& sequence, Rank<2>*) {
        sequence.clear();
        for (Size count = get_count(); count > 0; --count) {
            typename T::value_type element{};
            value(element, Best{});
            sequence.push_back(std::move(element));
        }
    }
    template <class T, class = decltype(std::declval<T&>().has_value())>
    static void value(T& optional, Rank<1>*) {
        optional.reset();
        if (!get_bool()) return;
        typename T::value_type element{};
        value(element, Best{});
        optional = std::move(element);
    }
    template <class T, Size Count = std::tuple_size<T>::value>
    static void value(T& tuple, Rank<0>*) {
        expect_count(Count);
        each_element<Get>(tuple, Index<Count>{});
    }
};

// Whether a parameter of that type hands its new value back to the caller.
template <class T>
using WritesBack = std::integral_constant<bool, std::is_lvalue_reference<T>::value &&
                                                    !std::is_const<std::remove_reference_t<T>>::value>;

}  // namespace grade_seal
