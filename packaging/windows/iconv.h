// POSIX's declarations, for the iconv that the script `libraries` builds.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void* iconv_t;

iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t converter, char** from, size_t* unread, char** to, size_t* room);
int iconv_close(iconv_t converter);

#ifdef __cplusplus
}
#endif
