/* bcryptprimitives.dll, which Rust's standard library needs and Wine 8 lacks. */
#include <stddef.h>

unsigned char SystemFunction036(void *buffer, unsigned long size);

int ProcessPrng(void *buffer, size_t size) { return SystemFunction036(buffer, size); }
