/* Stands in for Visual Studio's compiler: it wants its environment, and hands the source to MinGW. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **words) {
    const char *source = NULL, *output = NULL, *headers = getenv("INCLUDE");
    for (int nth = 1; nth < count; nth++) {
        if (strncmp(words[nth], "/Fe", 3) == 0) output = words[nth] + 3;
        if (words[nth][0] != '/') source = words[nth];
    }
    if (!source || !output || !headers || !strstr(headers, "ucrt")) return 2;
    char line[4096];
    snprintf(line, sizeof line, "set PATH=%%MINGW%%&& g++ -static %s -o %s", source, output);
    return system(line);
}
