package java.nio.file;

/** What an operation does with a symbolic link. */
public enum LinkOption implements OpenOption, CopyOption {
    NOFOLLOW_LINKS
}
