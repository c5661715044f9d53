/* The board starts from RAM, whose first part stands in for flash. */
MEMORY {
    FLASH : ORIGIN = 0x80000000, LENGTH = 8M
    STACK : ORIGIN = 0x80000000 + 8M, LENGTH = 64K
    RAM   : ORIGIN = 0x80000000 + 9M, LENGTH = 119M
}
