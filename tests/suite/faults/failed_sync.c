/* Preloaded into the server: every sync fails while the file that FAIL_SYNC_WHILE names exists. */
#include <errno.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    if (access(getenv("FAIL_SYNC_WHILE"), F_OK) == 0) {
        errno = EIO;
        return -1;
    }
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) { return fsync(file); }
