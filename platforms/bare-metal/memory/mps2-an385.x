/* The native stack is lowest, so that an overflow is a fault and overwrites nothing. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 4M
    STACK : ORIGIN = 0x20000000, LENGTH = 64K
    RAM   : ORIGIN = 0x21000000, LENGTH = 16M
}
