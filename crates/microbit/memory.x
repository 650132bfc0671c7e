/* The last 16 KiB of the 512 KiB flash hold the saves, so no code may go there. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 512K - 16K
    RAM   : ORIGIN = 0x20000000, LENGTH = 128K
}
