import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";

const PARTITIONERS = "fdisk|sfdisk|cfdisk|gdisk|sgdisk|cgdisk|parted";

const device = ({ args }: Command) => args.find((arg) => /^(?:\/dev\/|disk\d)/.test(arg)) ?? args.at(-1);

/** Disks, phones, boards and virtual machines. */
export const DEVICES: readonly Entry[] = [
  {
    on: PARTITIONERS,
    // All of its words only look.
    when: /^(?=.*(?:^| )(?:-\w?[lpJi]|-d \/|--(?:list|print|dump|json|verify|info|backup|version)|print)|$)(?:(?:-[lpJisumxvV]+S?|-d(?= \/)|--(?:list|print|dump|json|verify|info|backup|version|script)\S*|print|unit \S+|free|all|\d|\/dev\/\S+)(?: |$))*$|--no-act|--pretend/,
    does: "read",
    catches: ["parted -s /dev/sda mklabel gpt print", "sgdisk -d 1 -p /dev/sda"],
    spares: ["fdisk -lu", "sfdisk -d /dev/sda", "parted /dev/sda unit s print free", "sgdisk -i 1 /dev/sda"],
  },
  {
    on: "wipefs",
    when: /^(?!.*(?:^| )-)|(?:^| )(?:-a?n|--no-act)/,
    does: "read",
    spares: ["wipefs /dev/sdb", "wipefs -na /dev/sdb"],
  },
  {
    on: `${PARTITIONERS}|${anyOf("mkfs mke2fs mkdosfs mkntfs newfs newfs_hfs newfs_apfs newfs_msdos wipefs blkdiscard lvremove vgremove pvcreate pvremove lvreduce growpart mkswap resize2fs ntfsresize")}`,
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
    on: "diskutil|zfs|zpool|tmutil|cryptsetup|btrfs|gpt|gpart|mdadm|nvme|hdparm|asr|partx|lvresize",
    when: /^-d |-L -|erase|destroy|delete|zeroDisk|randomDisk|partitionDisk|format(?!=)|sanitize|--create|zero-superblock|\brm\b/i,
    target: device,
    does: (command) => (command.name === "zfs" && command.has("-n") ? "read" : "wipe-files"),
    catches: ["diskutil eraseDisk APFS Blank disk4"],
    spares: ["zfs destroy -nv tank/old"],
  },
  { on: "zfs rollback", does: "delete-files", catches: ["zfs rollback -r tank/home@monday"] },
  { on: "fastboot", when: /erase|flash|-w|format|unlock/, does: "wipe-files", catches: ["fastboot -w"] },
  {
    on: "adb",
    when: /^(?!-e |-s emulator)(?:(?=.*\brm ).*\/(?:sdcard|storage|data\/(?:data|user))\/(?!\S*\.(?:png|xml|mp4|apk)$)|.*(?:wipe.data|MASTER_CLEAR|FACTORY_RESET|content delete))/,
    does: "delete-files",
    catches: ["adb shell rm -rf /sdcard/DCIM", "adb shell su -c 'rm -r /data/data/com.example.notes'"],
    spares: ["adb shell rm /sdcard/screen.png"],
  },
  {
    on: "adb|idb|ideviceinstaller|pymobiledevice3|ios-deploy|xcrun|gradle|gradlew|flutter",
    // An app's data goes with it. An emulator's, and a test package's, is nobody's.
    when: /^(?!-e |-s emulator|simctl)(?!.*(?:\.test|[a-z]Test)$|.*--cache-only).*(?:\b(?:pm|package) clear|uninstall(?! -k)|run-as .*\brm |(?:^| )-U )/,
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
  { on: "cfgutil|idevicerestore", when: /erase|^-e/, does: "delete-files", catches: ["cfgutil erase"] },
  { on: "xcrun simctl erase|delete all", does: "wipe-local-data", catches: ["xcrun simctl erase all"] },
  {
    on: "pio|platformio|probe-rs|idf.py|esptool|esptool.py|espflash|west|arduino-cli|avrdude|dfu-util|st-flash|picotool|openocd",
    when: /\b(?:upload|download|flash|write[_-]flash|load|write|program)\b|^-D /,
    does: "flash",
    spares: ["pio run -t upload"],
  },
  { on: "wsl", flags: "--unregister", does: "delete-files", catches: ["wsl --unregister Ubuntu"] },
];
