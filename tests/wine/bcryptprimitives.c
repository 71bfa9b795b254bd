// Rust's standard library takes its random numbers from this DLL. Windows 10 has it, and Debian 12's
// Wine 8.0 does not, so scripts/test-platforms builds this one for Wine.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
