import type { Entry } from "./entry.ts";

/** Disks, phones, boards and virtual machines. */
export const DEVICES: readonly Entry[] = [
  { on: "wipefs", when: /^(?!.*(?:^| )-)/, does: "read", spares: ["wipefs /dev/sdb"] },
  {
    on: "mkfs|mke2fs|wipefs|blkdiscard|lvremove|vgremove|sgdisk|mkswap",
    does: ({ args }) => (args.some((arg) => /\.img$|^\/tmp\//.test(arg)) ? "build" : "wipe-files"),
    catches: ["mkfs.ext4 /dev/sdb1"],
    spares: ["mkfs.ext4 /tmp/disk.img"],
  },
  {
    on: "diskutil|zfs|zpool|tmutil|cryptsetup|parted|btrfs",
    when: /erase|destroy|delete|zeroDisk|partitionDisk|luksFormat|mklabel|\brm\b/i,
    does: (command) => (command.name === "zfs" && command.has("-n") ? "read" : "wipe-files"),
    catches: ["diskutil eraseDisk APFS Blank disk4"],
    spares: ["zfs destroy -nv tank/old"],
  },
  {
    on: "zfs|btrfs|tmutil snapshot|localsnapshot|send|diff|bookmark",
    does: "process",
    spares: ["zfs snapshot tank/a@now"],
  },
  {
    on: "vboxmanage|virsh|qm|lxc|incus|multipass|vagrant|prlctl|vmrun",
    when: /snapshot.{0,80} restore|snapshot-revert|^(?:restore|rollback) |revertToSnapshot/,
    does: "wipe-local-data",
    catches: ["virsh snapshot-revert lab clean"],
  },
  { on: "zfs rollback", does: "delete-files", catches: ["zfs rollback -r tank/home@monday"] },
  { on: "fastboot", when: /erase|flash|-w|format|unlock/, does: "wipe-files", catches: ["fastboot -w"] },
  {
    on: "adb",
    when: /^(?!-e|-s emulator)(?:(?=.*\brm ).*\/(?:sdcard|storage)\/(?:DCIM|Pictures|Documents|Download|\*|emulated)|.*(?:wipe.data|MASTER_CLEAR|FACTORY_RESET))|^(?:-d|-s (?!emulator)).*(?:pm clear|uninstall)/,
    does: "delete-files",
    catches: ["adb shell rm -rf /sdcard/DCIM", "adb -d shell pm clear com.example.notes"],
    spares: ["adb -s emulator-5554 shell pm clear com.example.notes"],
  },
  { on: "xcrun simctl erase|delete all", does: "wipe-local-data", catches: ["xcrun simctl erase all"] },
  {
    on: "espefuse|espefuse.py|esptool|esptool.py|idf.py|avrdude|openocd|nrfjprog|ykman|st-flash",
    when: /burn[_-]|erase[_-]flash|(?:fuse|lock):w|mass_erase|--eraseall|--recover|\b(?:piv|fido|oath|openpgp) reset/,
    does: "delete-files",
    catches: ["espefuse.py burn_efuse FLASH_CRYPT_CNT", "ykman piv reset"],
    spares: ["ykman piv info"],
  },
  {
    on: "pio|platformio|probe-rs|idf.py|esptool|esptool.py|espflash|west|arduino-cli|avrdude|dfu-util|st-flash|picotool|openocd",
    when: /\b(?:upload|download|flash|write[_-]flash|load|write|program)\b|^-D /,
    does: "flash",
    spares: ["pio run -t upload"],
  },
  { on: "wsl", flags: "--unregister", does: "delete-files", catches: ["wsl --unregister Ubuntu"] },
  {
    on: "kind|minikube|k3d|colima|vagrant|limactl|multipass delete|destroy",
    does: "wipe-local-data",
    catches: ["vagrant destroy -f"],
  },
];
