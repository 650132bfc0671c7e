/* The last 16 KiB of the 2 MiB flash hold the saves (src/saves.rs), so no code may go there. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 256 - 16K
    RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
