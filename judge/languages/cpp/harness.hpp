// The part of the harness that depends on a submission's types. harness.cpp has the rest.
#ifndef KATA_HARNESS
#define KATA_HARNESS
#include <bits/stdc++.h>

namespace kata {

using Int = int;
using Bool = bool;
using Char = char;
using String = std::string;
template <class T> using List = std::vector<T>;

// A row and a column, in each of the ways in which people take one.
struct Cell : List<Int>, std::pair<Int, Int>, std::array<Int, 2> {
    using List<Int>::operator[];
    const List<Int>& list() const { return *this; }
    bool operator==(const Cell& other) const { return list() == other.list(); }
};

// Answers one call, whose JSON starts at `at`, and leaves `at` after it.
using Answer = void (*)(const char*& at, int repeats, String& reply);
int run(const char* form, bool rows, Answer answer);

// In a build that holds many variants: the one being tried, and a count of its steps.
extern int variant;
bool step();

void read(const char*& at, Int& value);
void read(const char*& at, Bool& value);
void read(const char*& at, Char& value);
void read(const char*& at, String& value);  // Also from a list of letters.
template <class T> void read(const char*& at, List<T>& items) {
    for (at++; *at != ']'; at += *at == ',') {
        if constexpr (std::is_same_v<T, Bool>) items.push_back(*at == 't'), at += *at == 't' ? 4 : 5;
        else read(at, items.emplace_back());
    }
    at++;
}
inline void read(const char*& at, Cell& cell) {
    read(at, static_cast<List<Int>&>(cell));
    static_cast<std::array<Int, 2>&>(cell) = {cell.first = cell[0], cell.second = cell[1]};
}

// From a list with one item for each.
template <class... T> void read_all(const char*& at, std::tuple<T...>& values) {
    std::apply([&](auto&... each) { ((at++, read(at, each)), ...); }, values);
    at += sizeof...(T) ? 1 : 2;
}

void write_number(String& out, long long value);
void write_text(String& out, std::string_view text);
template <class T> void write(String& out, const T& value) {
    if constexpr (std::is_same_v<T, bool>) out += value ? "true" : "false";
    else if constexpr (std::is_same_v<T, char>) write_text(out, {&value, 1});
    else if constexpr (std::is_integral_v<T>) write_number(out, value);
    else if constexpr (std::is_convertible_v<T, std::string_view>) write_text(out, value);
    else if constexpr (std::is_same_v<T, Cell>) write(out, value.list());
    else if constexpr (!requires { value.begin(); }) {  // A pair, a tuple or a struct of two.
        const auto& [row, column] = value;
        write(out += '[', row);
        write(out += ',', column);
        out += ']';
    } else {
        out += '[';
        for (const typename T::value_type& item : value) write(out += out.back() == '[' ? "" : ",", item);
        out += ']';
    }
}

// Built once in harness.cpp, and not again for each submission.
#define KATA_PREBUILT(how, T)                       \
    how template void read(const char*&, List<T>&); \
    how template void write(String&, const List<T>&);
#define KATA_ALL_PREBUILT(how) \
    KATA_PREBUILT(how, String) KATA_PREBUILT(how, List<Char>) KATA_PREBUILT(how, List<Int>)
KATA_ALL_PREBUILT(extern)

// An object on zeroed memory. A huge array in it costs only the pages that are touched.
template <class T> struct Fresh {
    T* object = static_cast<T*>(std::calloc(1, sizeof(T)));
    template <class... Given> explicit Fresh(Given&... given) {
        if (!object) throw std::bad_alloc();
        if constexpr (sizeof...(given) == 0) new (object) T;
        else new (object) T(given...);
    }
    ~Fresh() {
        object->~T();
        std::free(object);
    }
    T* operator->() { return object; }
};

template <class Fed, class Method> auto feed(const Fed& fed, Method method) {
    using Result = decltype(method(fed[0]));
    std::deque<Result> answers;
    for (const auto& each : fed) answers.push_back(method(each));
    return answers;
}

// The lesson's board is a list of strings.
template <class T> using AsRows = std::conditional_t<std::is_same_v<T, List<List<Char>>>, List<String>, T>;

inline std::initializer_list<const char*> names;

// A class's last input feeds its method, and is passed first.
template <bool feeds, class Call, class... Inputs> constexpr bool takes() {
    if constexpr (feeds) return true;
    else return std::is_invocable_v<Call, Inputs&...>;
}

template <bool feeds, class Call, class... Inputs, std::size_t... place>
void answer(const char*& at, int repeats, String& reply, std::index_sequence<place...>) {
    constexpr std::size_t count = sizeof...(place);
    std::tuple<Inputs...> input, given;
    read_all(at, input);
    while (repeats--) {
        given = input;
        auto call = [&] { return Call()(std::get<(place + count - feeds) % count>(given)...); };
        if constexpr (std::is_void_v<decltype(call())>) call(), reply = "{\"value\":null";
        else if (auto value = call(); repeats == 0) write(reply = "{\"value\":", value);
    }
    reply += ",\"changed\":{";
    auto note = [&](std::size_t number, auto& before, auto& after) {
        if (before == after) return;
        write_text(reply += reply.back() == '{' ? "" : ",", names.begin()[number]);
        write(reply += ':', after);
    };
    (note(place, std::get<place>(input), std::get<place>(given)), ...);
    reply += "}}";
}

template <bool feeds, class... Inputs, class Call>
int serve(const char* form, std::initializer_list<const char*> parameters, Call) {
    constexpr bool rows = !takes<feeds, Call, Inputs...>();
    names = parameters;
    return run(form, rows, [](const char*& at, int repeats, String& reply) {
        answer<feeds, Call, std::conditional_t<rows, AsRows<Inputs>, Inputs>...>(
            at, repeats, reply, std::index_sequence_for<Inputs...>());
    });
}

// One pass through a list of operations, which reads each call's arguments as it comes to them.
struct Calls {
    const List<String>& names;
    const char* at;
    String& answers;
    std::size_t place = 0;
    List<std::shared_ptr<void>> kept = {};  // The object may hold on to a reference or a view.

    bool next() { return ++place < names.size(); }
    bool is(const char* name) const { return names[place] == name; }
    template <class... Inputs, class Call> auto with(Call call) {
        auto& given = *std::static_pointer_cast<std::tuple<Inputs...>>(
            kept.emplace_back(std::make_shared<std::tuple<Inputs...>>()));
        read_all(++at, given);
        return std::apply(call, given);
    }
    template <class... Inputs, class Call> void answer(Call call) { write(answers += ',', with<Inputs...>(call)); }
    template <class... Inputs, class Call> void ignore(Call call) {
        with<Inputs...>(call);
        answers += ",null";
    }
};
int serve_operations(const char* form, void (*operate)(Calls&));

}  // namespace kata

// Standard error carries the replies.
#undef stderr
#define stderr stdout
#endif
