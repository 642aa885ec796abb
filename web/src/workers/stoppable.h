/* Clang calls this at each block of the program. Now and then it calls out to JavaScript. */
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((import_module("wasi_snapshot_preview1"), import_name("sched_yield"))) int yut_yield(void);
void __sanitizer_cov_trace_pc(void) {
    static unsigned short blocks;
    if (++blocks == 0) yut_yield();
}
#ifdef __cplusplus
}
#endif
