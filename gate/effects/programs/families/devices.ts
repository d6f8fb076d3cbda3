import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";

const PARTITIONERS = "fdisk|sfdisk|cfdisk|gdisk|sgdisk|cgdisk|parted";

const device = ({ args }: Command) => args.find((arg) => /^(?:\/dev\/|disk\d)/.test(arg)) ?? args.at(-1);

/** Disks, phones, boards and virtual machines. */
export const DEVICES: readonly Entry[] = [
  {
    on: PARTITIONERS,
    when: /(?:^| )(?:-[lpdJ]|--(?:list\S*|print|dump|json|verify|no-act|version)|print(?: \w+)?)(?: \/dev\/\S+)*$|^(?:-l|--list) |^$/,
    does: (command) => (command.name === "sgdisk" && command.has("-d -Z -z -o -n") ? "wipe-files" : "read"),
    spares: ["fdisk -l", "sfdisk -d /dev/sda", "parted /dev/sda print", "sgdisk -p /dev/sda"],
  },
  { on: "wipefs", when: /^(?!.*(?:^| )-)/, does: "read", spares: ["wipefs /dev/sdb"] },
  {
    on: `${PARTITIONERS}|${anyOf("mkfs mke2fs mkdosfs mkntfs newfs newfs_hfs newfs_apfs newfs_msdos wipefs blkdiscard lvremove vgremove pvcreate pvremove lvreduce growpart mkswap")}`,
    does: ({ args }) =>
      args.some((arg) => /\.img$|^\/tmp\//.test(arg)) && !args.some((arg) => arg.startsWith("/dev/"))
        ? "build"
        : "wipe-files",
    target: device,
    catches: [
      "mkfs.ext4 /dev/sdb1",
      "sfdisk /dev/sda < layout.txt",
      "echo w | fdisk /dev/sda",
      "parted -s /dev/sda mkpart a 0 1G",
    ],
    spares: ["mkfs.ext4 /tmp/disk.img"],
  },
  {
    on: "diskutil|zfs|zpool|tmutil|cryptsetup|btrfs|gpt|gpart|mdadm|nvme|hdparm",
    when: /erase|destroy|delete|zeroDisk|randomDisk|partitionDisk|format(?!=)|sanitize|--create|zero-superblock|\brm\b/i,
    target: device,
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
    when: /^(?!-e|-s emulator)(?:(?=.*\brm ).*\/(?:sdcard|storage)\/(?:DCIM|Pictures|Documents|Download|\*|emulated)|.*(?:wipe.data|MASTER_CLEAR|FACTORY_RESET))/,
    does: "delete-files",
    catches: ["adb shell rm -rf /sdcard/DCIM"],
  },
  {
    on: "adb|ideviceinstaller|ios-deploy|xcrun|gradle|gradlew",
    // An app's data goes with it. An emulator's, and a test package's, is nobody's.
    when: /^(?!-e |-s emulator|simctl)(?!.*[.a-z][tT]est$).*(?:\b(?:pm|package) clear|uninstall(?! -k)|run-as \S+ rm |(?:^| )-U )/,
    does: "wipe-local-data",
    target: ({ args }) => args.at(-1)?.split(" ").at(-1),
    catches: [
      "adb uninstall com.example.notes",
      "./gradlew uninstallAll",
      "adb shell 'pm clear com.example.notes'",
      "xcrun devicectl device uninstall app com.example.notes",
    ],
    spares: [
      "adb -s emulator-5554 shell pm clear com.example.notes",
      "xcrun simctl uninstall booted com.example.notes",
    ],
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
];
