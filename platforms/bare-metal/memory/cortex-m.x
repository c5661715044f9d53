/* Fills a memory map of FLASH, STACK and RAM. What static data leaves of RAM is the allocator's. */
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_heap_end = ORIGIN(RAM) + LENGTH(RAM);
INCLUDE link.x
