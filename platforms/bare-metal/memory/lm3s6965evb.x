/* The native stack is lowest, so that an overflow is a fault and overwrites nothing. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 256K
    STACK : ORIGIN = 0x20000000, LENGTH = 6K
    RAM   : ORIGIN = 0x20000000 + 6K, LENGTH = 64K - 6K
}
