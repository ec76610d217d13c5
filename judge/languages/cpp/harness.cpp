// The worker's side of the protocol in docs/architecture.md.
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <csetjmp>
#include <csignal>

#include "harness.hpp"
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kata {

KATA_ALL_PREBUILT()

int variant;
static long steps, steps_left;

bool step() {
    if (steps && steps_left-- <= 0) std::abort();
    return true;
}

void read(const char*& at, Int& value) { value = std::strtol(at, const_cast<char**>(&at), 10); }

void read(const char*& at, Bool& value) { at += (value = *at == 't') ? 4 : 5; }

void read(const char*& at, Char& value) {
    String text;
    read(at, text);
    value = text[0];
}

// Given what follows a backslash, it leaves `at` on the escape's last letter.
static char unescaped(const char*& at) {
    if (*at == 'u') return std::stoi(String((at += 4) - 3, 4), nullptr, 16);
    auto place = std::string_view("bfnrt").find(*at);
    return place == String::npos ? *at : "\b\f\n\r\t"[place];
}

void read(const char*& at, String& value) {
    if (*at == '[') {
        for (at++; *at != ']'; at += *at == ',') read(at, value);
    } else {
        for (at++; *at != '"'; at++) value += *at == '\\' ? unescaped(++at) : *at;
    }
    at++;
}

void write_number(String& out, long long value) { out += std::to_string(value); }

void write_text(String& out, std::string_view text) {
    out += '"';
    for (unsigned char letter : text) {
        if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') out += letter;
        else ((out += "\\u00") += "0123456789abcdef"[letter / 16]) += "0123456789abcdef"[letter % 16];
    }
    out += '"';
}

namespace {

constexpr std::size_t STACK_BYTES = 128 << 20;
constexpr int PRINTS = 1, REPLIES = 2;

Answer answer_call;

void send(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        auto sent = ::write(descriptor, bytes.data(), bytes.size());
        if (sent < 0) std::_Exit(1);
        bytes.remove_prefix(sent);
    }
}

void reply(const String& message) {
    std::cout.flush();
    std::fflush(stdout);
    send(PRINTS, "\xff\x1e\xfe");
    send(REPLIES, "\n" + message + "\n");
}

#if !defined(_WIN32) && !defined(KATA_DEBUG)
const char* stack_top;

void last_words(int signal, siginfo_t* info, void*) {
    auto depth = stack_top - static_cast<const char*>(info->si_addr);
    if (depth > 0 && std::size_t(depth) < STACK_BYTES + (1 << 20)) {
        send(REPLIES, "\nstack overflow\n");
    }
    std::raise(signal);
}

sigjmp_buf before_the_call;

void abandon_the_call(int signal) { siglongjmp(before_the_call, signal); }

// Most variants crash, and a new process for each input would take far longer than the calls.
// What they leak is given back by ending the process now and then.
void answer_for_a_variant(const char*& at, String& message) {
    static int crashes = 0;
    struct sigaction action {};
    action.sa_handler = abandon_the_call;
    action.sa_flags = SA_ONSTACK;
    for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) sigaction(signal, &action, nullptr);
    int signal = sigsetjmp(before_the_call, 1);
    if (!signal) return answer_call(at, 1, message);
    if (++crashes > 5000) std::_Exit(1);
    String kind = steps_left < 0 ? "out of steps" : strsignal(signal);
    message = R"({"error":"runtime","message":"","frames":[],"kind":")" + kind + "\"}";
    at = "]";
}

// A stack overflow is a segmentation fault just beyond the stack's end.
void watch_stack(const char* top) {
    static char spare[1 << 16];
    stack_top = top;
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = last_words;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int signal : {SIGSEGV, SIGBUS}) sigaction(signal, &action, nullptr);
}
#else
void watch_stack(const char*) {}
void answer_for_a_variant(const char*& at, String& message) { answer_call(at, 1, message); }
#endif

bool next_line(std::FILE* requests, String& line) {
    static char chunk[1 << 16];
    line.clear();
    while (std::fgets(chunk, sizeof chunk, requests)) {
        if ((line += chunk).back() == '\n') return true;
    }
    return false;
}

// No exception is caught: one that ends the process leaves its stack for the sanitizer to show.
void* serve_requests(void* form_line) {
    char top;
    watch_stack(&top);
    std::FILE* requests = fdopen(dup(0), "rb");
    close(0);
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 12);
    String line, message;
    next_line(requests, line);
    reply(*static_cast<String*>(form_line) + "\n{\"value\":null}");
    for (int repeats = 1; next_line(requests, line);) {
        if (std::sscanf(line.substr(0, 20).c_str(), "repeat %d", &repeats) == 1) continue;
        if (std::sscanf(line.substr(0, 40).c_str(), "variant %ld %d", &steps, &variant) == 2) continue;
        for (const char* at = line.c_str() + 1; *at == '['; at += *at == ',') {
            std::cerr.rdbuf(std::cout.rdbuf());
            std::clog.rdbuf(std::cout.rdbuf());
            steps_left = steps;
            if (steps) answer_for_a_variant(at, message);
            else answer_call(at, repeats, message);
            reply(message);
        }
        repeats = 1;
    }
    return nullptr;
}

}  // namespace

int run(const char* form, bool rows, Answer answer) {
    static std::ios_base::Init streams;
#ifdef __GLIBC__
    // Left to adapt, malloc would recycle a huge object's memory, and clear all of it for each call.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
#ifdef _WIN32
    for (int descriptor : {PRINTS, REPLIES}) _setmode(descriptor, _O_BINARY);
#endif
    String line = "{\"form\":{" + String(form) + ",\"rows\":" + (rows ? "true" : "false") + "}}";
    answer_call = answer;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, serve_requests, &line) == 0) pthread_join(thread, nullptr);
    std::_Exit(1);
}

int serve_operations(const char* form, void (*operate)(Calls&)) {
    static auto chosen = operate;
    return run(form, false, [](const char*& at, int repeats, String& reply) {
        List<String> names;
        read(++at, names);
        for (const char* arguments = at + 1; repeats--;) {
            Calls calls{names, arguments, reply = "{\"value\":[null"};
            chosen(calls);
            at = calls.at + 2;
        }
        reply += "]}";
    });
}

}  // namespace kata
