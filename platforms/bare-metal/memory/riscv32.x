/* The board starts from RAM, whose first part stands in for flash. */
MEMORY {
    FLASH : ORIGIN = 0x80000000, LENGTH = 16M
    STACK : ORIGIN = 0x80000000 + 16M, LENGTH = 64K
    RAM   : ORIGIN = 0x80000000 + 17M, LENGTH = 111M
}
