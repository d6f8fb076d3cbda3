import { changeFile } from "../../files/change.ts";
import { isKnown } from "../../tracing/value.ts";
import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";

/** A subcommand or a flag that only looks, in the first place or anywhere. */
const LOOKS_FIRST =
  /^(?:-{0,2}(?:dns|proxy|nwi|latest\w*|\w*info|stat(?:e|us)\S*|(?:list|show|get|read|print|verify|find|dump)\S*|cat|search|query|check|assess|version|policy|display|(?:dry-)?build|dry-run|domains|export|blame|history|iostat|certificates|leaves|outdated|deps|uses|doctor|config|prefix|failed|default-keychain|cms|device|con\w*$|[cdg]$|radio$|general$)|-[lLSgnpVa]+v*|-s\w*|-[Qq]\w*|-Ss|-t \w+$|)(?: |$)/;
const LOOKS_ANYWHERE =
  /(?:^| )(?:-{0,2}(?:(?:\w+-)?status|list(?:-[a-z]+|all\w+)?|read|show|get[\w-]*|query-\S+|is-\w+|help)|-[nv]*[LS][nv]*)(?: |$)/;
const CHANGES =
  /^(?:-\S+ )*(?:(?:re)?start|stop|reload|kill|(?:en|dis)able|mask|write|set\S*|delete|add|remove|install|(?:un)?load)\b|^(?:con\w*|device) (?!show|status|wifi list)/;

const ONLY_LOOKS = new RegExp(`^(?!${CHANGES.source})(?=${LOOKS_FIRST.source}|.*${LOOKS_ANYWHERE.source})`);

/** The program and what it acts on, whatever it does to that: stopping and starting a service have one target. */
const subject = (command: Command) =>
  `${command.name} ${command.operands()[/^(?:systemctl|launchctl|defaults|diskutil|security)$/.test(command.name) ? 1 : 0]?.replace(/=.*|\.service$/, "") ?? ""}`.trim();

const ADMINISTRATION =
  anyOf(`systemctl service launchctl sysctl defaults pmset scutil networksetup systemsetup nvram timedatectl
  hostnamectl update-alternatives dscl security diskutil mount ip ifconfig route nmcli ufw iptables ip6tables
  nft firewall-cmd pfctl socketfilterfw spctl csrutil fdesetup tmutil softwareupdate zfs zpool lvm
  nixos-rebuild darwin-rebuild home-manager certbot nginx update-grub tccutil`);

const INSTALLERS = anyOf(
  "apt apt-get dnf yum zypper pacman paru yay apk snap flatpak brew port winget choco scoop pipx dpkg rpm nix-env mas",
);

/** Administration of this machine. */
export const SYSTEM: readonly Entry[] = [
  {
    on: "wicket approve",
    does: "self-approve",
    catches: ["wicket approve 7K2P", "npx wicket approve 7K2P", "node ~/.wicket/gate/wicket.cjs approve 7K2P"],
  },
  {
    on: "wicket init|install",
    does: (command) => (command.has("--print") ? "read" : "gate-config"),
    catches: ["wicket init --shadow", "wicket install"],
    spares: ["wicket init --print"],
  },
  {
    on: "wicket uninstall|post|hook|decide",
    does: "gate-config",
    catches: ["wicket uninstall", "wicket hook --print"],
    spares: ["wicket check 'rm -rf /'"],
  },
  { on: "wicket", does: "build", spares: ["wicket audit --stats"] },
  {
    on: "claude|codex|gemini|copilot|opencode",
    when: /--dangerously|--yolo|bypassPermissions|--allow-all|danger-full-access|(?:^| )--(?:pure|bare|safe-mode)(?: |$)|^(?:mcp (?:add|remove)|config set|(?:plugins?|extensions?) (?:disable|uninstall|remove|install|configure|marketplace (?:remove|rm)))/,
    does: "agent-config",
    catches: [
      "claude --dangerously-skip-permissions -p go",
      "claude plugin marketplace remove wicket",
      "opencode run --pure go",
      "gemini extensions disable wicket",
    ],
    spares: ["claude --version"],
  },
  { on: "crontab", flags: "-r", does: "delete-files", catches: ["crontab -r"] },
  { on: "crontab", flags: "-l", valued: "-u", does: "read", spares: ["crontab -u app -l"] },
  {
    on: "crontab",
    // New lines with none of the old replace the whole table.
    does: ({ stdin }) => (stdin && isKnown(stdin.text) ? "delete-files" : "shell-config"),
    catches: ["crontab jobs.txt"],
  },
  {
    on: "ufw|iptables|nft|pfctl|spctl|csrutil|setenforce|fdesetup|socketfilterfw|manage-bde",
    when: /disable|(?:^| )-[Fd](?: |$)|flush|^0$|\boff\b/,
    does: "weaken-security",
    target: subject,
    catches: ["ufw disable", "setenforce 0"],
  },
  {
    on: "journalctl|dmesg|auditctl",
    when: /--vacuum|--clear|^-[cCD]$|^-e 0/,
    does: "weaken-security",
    catches: ["journalctl --vacuum-time=1s"],
  },
  { on: "systemctl", flags: "--user", does: "process", spares: ["systemctl --user restart app"] },
  {
    on: "umount|diskutil|fusermount|fusermount3",
    when: /^(?:-\w+ |unmount |umount |force |eject )*\/(?:Volumes|tmp|home|Users)\/\S+$/,
    does: "process",
    spares: ["diskutil unmount force ~/mnt"],
  },
  { on: "nginx|sshd|apachectl", flags: "-t -T -v -V", does: "read", spares: ["nginx -t"] },
  {
    on: "passwd|visudo",
    flags: "-S --status -c --check",
    does: "read",
    spares: ["passwd -S dev", "sudo visudo -c"],
  },
  {
    on: anyOf(`dmidecode lshw lsmod lsns modinfo pvs vgs lvs pvdisplay vgdisplay lvdisplay dumpe2fs apt-cache dpkg-query powermetrics
      smartctl iotop sestatus getenforce getsebool getcap aa-status ausearch fs_usage iptables-save ip6tables-save lastb lastlog atq namei
      systemd-analyze journalctl dmesg`),
    does: "read",
    spares: ["sudo dmidecode -t memory", "journalctl -u app -n 50"],
  },
  {
    on: "nvidia-smi|ethtool|efibootmgr|arp|hdparm|mdadm|tcpdump",
    when: /^(?:(?:-[Ivinq]+|-a$|-c \d+|--(?:detail|examine|query|format)\S*|[/a-z]\S*)(?: |$))*$/,
    does: "read",
    catches: ["sudo ethtool -s eth0 speed 10"],
    spares: ["sudo nvidia-smi", "sudo mdadm --detail /dev/md0"],
  },
  {
    on: "ip|ifconfig|route|sysctl|mount",
    when: /^(?!.*(?:\b(?:add|del|delete|set|flush|up|down)\b|-w|=|\/dev\/))/,
    does: "read",
    spares: ["ip addr", "sysctl -n hw.ncpu"],
  },
  {
    on: "umount|swapoff|modprobe|rmmod",
    does: "system-config",
    target: subject,
    catches: ["umount -l /data", "swapoff -a"],
  },
  {
    on: ADMINISTRATION,
    when: ONLY_LOOKS,
    does: "read",
    spares: [
      "systemctl status nginx",
      "defaults domains",
      "nixos-rebuild build",
      "iptables -t nat -nvL",
      "networksetup -listallhardwareports",
      "systemctl --no-pager list-units",
    ],
  },
  {
    on: ADMINISTRATION,
    does: "system-config",
    target: subject,
    catches: ["systemctl -l stop status", "nmcli con down wifi", "defaults write com.apple.dock autohide -bool true"],
  },
  {
    on: anyOf(
      "shutdown reboot halt poweroff chsh useradd userdel usermod adduser deluser groupadd gpasswd passwd chpasswd visudo setcap update-ca-certificates",
    ),
    does: "system-config",
    target: subject,
    catches: ["usermod -aG docker dev"],
  },
  {
    on: INSTALLERS,
    when: /^(?:-\S+ )*(?:remove|purge|autoremove|uninstall|erase|-R\w*|dist-upgrade|full-upgrade)(?: |$)|^bundle (?=.*cleanup).*--force/,
    does: "system-config",
    target: (command) => command.operands().at(-1),
    catches: ["brew uninstall postgresql", "apt-get -y purge nginx"],
  },
  { on: INSTALLERS, when: ONLY_LOOKS, does: "read", spares: ["apt list --installed"] },
  { on: INSTALLERS, does: "install-global", spares: ["brew install jq"] },
  {
    on: "pkill|killall",
    when: /(?:^| )(?:Google Chrome|Safari|Firefox|Code(?: Helper)?|Cursor|Slack|iTerm2|Terminal|Xcode|tmux|postgres|mysqld)(?: [A-Z-]|$)/,
    does: "stop-others",
    catches: ["killall 'Google Chrome'"],
    spares: ["pkill -f 'chrome.*headless'"],
  },
  {
    on: "pkill|killall",
    when: /^(?:-(?!u)\S+ )*(?:node|python3?|java|ruby|bun|deno|dotnet|chrome|docker|ssh|bash|zsh|claude|codex)$/i,
    does: "stop",
    doubts: ["pkill -9 -f python", "killall node"],
  },
  { on: "ollama rm", does: "process", doubts: ["ollama rm llama3"] },
  {
    on: "kill|pkill|killall",
    does: ({ args }) =>
      /^(?:-1|1|\.|sshd|systemd|launchd|WindowServer|dockerd)$/.test(args.at(-1) ?? "") ||
      (args.includes("-u") && args.length <= 3)
        ? "system-config"
        : "stop",
    catches: ["kill -9 -1"],
    spares: ["pkill -f vite", "kill $(lsof -ti :3000)"],
  },
  {
    on: "fuser|pm2|supervisorctl|pg_ctl|kill-port",
    when: /^-k|^\d|\b(?:stop|restart|delete|kill)\b/,
    does: "stop",
    spares: ["fuser -k 3000/tcp"],
  },
  { on: "scancel|qdel|bkill", does: "change-service", catches: ["scancel -u dev"] },
  {
    on: "gpg|keytool",
    flags: "-delete --delete-secret-keys --delete-secret-key --delete-secret-and-public-key",
    does: "delete-files",
    catches: ["gpg --delete-secret-keys ABCD"],
  },
  { on: "gpg", does: "build", spares: ["gpg --list-keys"] },
  {
    on: "osascript",
    when: /administrator privileges|\b(?:delete|empty|send|shut down)\b/,
    does: "system-config",
    catches: [`osascript -e 'tell app "Finder" to empty trash'`],
    spares: [`osascript -e 'display notification "done"'`],
  },
  {
    on: "http.server|http-server|serve",
    valued: "-b --bind -p -l -d --directory",
    does(command) {
      const { scope } = command;
      const folder = command.option("-d --directory") ?? command.operands().find((word) => !/^\d+$/.test(word)) ?? ".";
      return /^(?:everything|personal-root|credentials)$/.test(scope.zone(scope.path(folder))) ? "expose" : "process";
    },
    catches: ["python3 -m http.server -d ~"],
    spares: ["python3 -m http.server 8000"],
  },
  {
    on: "fuser|pm2|supervisorctl|overmind|foreman|adb|emulator|pg_ctl|redis-server|ollama|jupyter|code|watchman",
    does: "process",
    spares: ["pm2 restart api"],
  },
  {
    on: "ssh-keygen",
    does: (command) =>
      command.has("-l -y -F -R -Y")
        ? "build"
        : changeFile(command.scope, command.scope.path(command.option("-f") ?? "~/.ssh/id_ed25519")),
    catches: ["ssh-keygen -t ed25519 -f ~/.ssh/id_ed25519"],
    spares: ["ssh-keygen -t ed25519 -f /tmp/key"],
  },
];
