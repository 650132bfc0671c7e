/* The last 32 KiB of the 4 MiB flash hold saved data (src/flash.rs), so no code may go there. */
MEMORY {
    FLASH : ORIGIN = 0x10000000, LENGTH = 4096K - 32K
    RAM   : ORIGIN = 0x20000000, LENGTH = 512K
}

/* The boot ROM starts only an image that defines itself within its first 4 KiB. */
SECTIONS {
    .start_block : ALIGN(4) {
        KEEP(*(.start_block));
    } > FLASH
} INSERT AFTER .vector_table;

_stext = ALIGN(ADDR(.start_block) + SIZEOF(.start_block), 8);
