/* Hello's budget: 96 KB of flash and 16 KB of RAM. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 96K
    STACK : ORIGIN = 0x20000000, LENGTH = 4K
    RAM   : ORIGIN = 0x20000000 + 4K, LENGTH = 16K - 4K
}
