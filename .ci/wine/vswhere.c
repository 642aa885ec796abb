/* Stands in for Visual Studio's locator. */
#include <stdio.h>

int main(void) {
    puts("installationName: VisualStudio/17.0.0");
    puts("installationPath: C:\\VS");
    puts("installationVersion: 17.0.0.0");
}
