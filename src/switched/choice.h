/* Reads the number of the edit to make. It includes nothing, since a header's names could clash with
   the program's, and it runs before any of the program's initialisers. */
#ifdef _MSC_VER
#ifdef __cplusplus
extern "C"
#endif
int __cdecl _read(int, void *, unsigned);
#define yut_read _read
static void yut_choose(void);
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void (*yut_first)(void) = yut_choose;
#else
#define YUT_QUOTED(text) #text
#define YUT_SYMBOL(prefix, name) YUT_QUOTED(prefix) name
extern long yut_read(int, void *, __SIZE_TYPE__) __asm__(YUT_SYMBOL(__USER_LABEL_PREFIX__, "read"));
__attribute__((constructor(101))) static void yut_choose(void);
#endif
static int yut_choice;
static void yut_choose(void) {
    char bits[16] = {0};
    yut_read(0, bits, sizeof bits);
    for (unsigned bit = 0; bit < sizeof bits; bit++) yut_choice = 2 * yut_choice + (bits[bit] == '\t');
}
