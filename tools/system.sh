# shellcheck shell=bash
# What tools/run and tools/test need of the system: Java, Maven, and packages.

say() {
    printf '%s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null
}

# Prints the command that installs packages here, given their Debian names. Fails if it does not know one of them.
install_command() {
    local manager name command
    for manager in 'apt-get install' 'dnf install' 'pacman -S' 'zypper install' 'brew install' ''; do
        has "${manager%% *}" && break
    done
    command=$manager
    for name in "$@"; do
        case ${manager%% *}:$name in
            apt-get:* | ?*:maven | dnf:mesa-vulkan-drivers | zypper:libvulkan1 | zypper:vulkan-validationlayers) ;;
            dnf:libvulkan1) name=vulkan-loader ;;
            pacman:libvulkan1) name=vulkan-icd-loader ;;
            pacman:mesa-vulkan-drivers) name=vulkan-swrast ;;
            zypper:mesa-vulkan-drivers) name=libvulkan_lvp ;;
            dnf:vulkan-validationlayers | pacman:vulkan-validationlayers) name=vulkan-validation-layers ;;
            *) return 1 ;;
        esac
        command+=" $name"
    done
    printf '%s\n' "$command"
}

# Sets $java to the launcher that Maven uses too.
need_java() {
    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    has "$java" || { say "There is no $java. Install JDK 17 or later, or correct JAVA_HOME."; exit 1; }
}

need_maven() {
    local version
    has mvn || { say "Building needs Maven. Install it: $(install_command maven || echo https://maven.apache.org/install.html)"; exit 1; }
    version=$("${java%java}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
    ((${version:-0} >= 17)) || { say "Building needs JDK 17 or later. Install it, or point JAVA_HOME at it."; exit 1; }
}

has_loader() {
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *libvulkan.so.1* ]]
}

# Prints the first Vulkan manifest that matches a pattern such as 'icd.d/*.json', or fails.
manifest() {
    local folder
    for folder in /etc /usr/local/share /usr/share; do
        compgen -G "$folder/vulkan/$1" | sed -n 1p | grep . && return
    done
}

# Takes Debian's names of missing packages. Installs them on Debian and Ubuntu; elsewhere, says how and fails.
install_packages() {
    (($# > 0)) || return 0
    if ! has apt-get; then
        local command
        if command=$(install_command "$@"); then
            say "Packages are missing. As root, run: $command"
        else
            say "Install your system's equivalents of these Debian packages: $*"
        fi
        return 1
    fi
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if ((EUID != 0)); then
        if [[ -t 0 && -z ${CI:-} ]]; then apt=(sudo "${apt[@]}"); else apt=(sudo -n "${apt[@]}"); fi
    fi
    say "Installing missing packages: $*"
    # One unreachable source fails the update, yet the packages may well come from another.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" >&2 </dev/null && return
    say "That failed. As root, run: apt-get install $*"
    return 1
}
