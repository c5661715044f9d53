/* The budget for all of CLDC 1.1, with the loader and the verifier: 384 KB of flash and 64 KB of RAM. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 384K
    STACK : ORIGIN = 0x20000000, LENGTH = 6K
    RAM   : ORIGIN = 0x20000000 + 6K, LENGTH = 64K - 6K
}
