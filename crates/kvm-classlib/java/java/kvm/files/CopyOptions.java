package java.kvm.files;

import java.nio.file.CopyOption;
import java.nio.file.LinkOption;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** The options of a copy or a move, checked. */
public final class CopyOptions {
    public boolean replaces;
    public boolean keepsAttributes;
    public boolean followsLinks;
    public boolean isAtomic;

    public CopyOptions(CopyOption[] options, boolean isMove) {
        keepsAttributes = isMove;
        followsLinks = !isMove;
        for (CopyOption option : options) {
            if (Objects.requireNonNull(option) == StandardCopyOption.REPLACE_EXISTING) {
                replaces = true;
            } else if (option == LinkOption.NOFOLLOW_LINKS) {
                followsLinks = false;
            } else if (option == StandardCopyOption.COPY_ATTRIBUTES && !isMove) {
                keepsAttributes = true;
            } else if (option == StandardCopyOption.ATOMIC_MOVE && isMove) {
                isAtomic = true;
            } else {
                throw new UnsupportedOperationException((isMove ? "Unsupported option: " : "Unsupported copy option: ")
                        + option);
            }
        }
    }
}
