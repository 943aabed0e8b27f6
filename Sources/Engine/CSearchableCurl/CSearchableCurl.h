// What Swift cannot say of libcurl: its variadic calls and one struct. The library's own header is not needed to build.
#pragma once

#include <stddef.h>

// CURLMsg
typedef struct {
    int kind;
    void *handle;
    union {
        void *other;
        int result;
    } data;
} searchable_curl_message;

typedef int (*searchable_curl_variadic)(void *handle, int option, ...);
typedef size_t (*searchable_curl_writer)(const void *bytes, size_t size, size_t count, void *context);

// `function` is curl_easy_setopt, curl_easy_getinfo or curl_multi_setopt.
static inline int searchable_curl_number(void *function, void *handle, int option, long value) {
    return ((searchable_curl_variadic)function)(handle, option, value);
}

static inline int searchable_curl_pointer(void *function, void *handle, int option, const void *value) {
    return ((searchable_curl_variadic)function)(handle, option, value);
}

static inline int searchable_curl_callback(void *function, void *handle, int option, searchable_curl_writer value) {
    return ((searchable_curl_variadic)function)(handle, option, value);
}
