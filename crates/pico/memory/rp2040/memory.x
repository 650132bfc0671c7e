/* The last 32 KiB of the 2 MiB flash hold saved data (src/flash.rs), so no code may go there. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 256 - 32K
    RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
