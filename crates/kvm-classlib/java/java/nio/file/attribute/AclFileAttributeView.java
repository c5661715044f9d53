package java.nio.file.attribute;

import java.io.IOException;
import java.util.List;

/** Reads and changes an access control list. The built-in providers have none. */
public interface AclFileAttributeView extends FileOwnerAttributeView {
    @Override
    String name();

    List<AclEntry> getAcl() throws IOException;

    void setAcl(List<AclEntry> acl) throws IOException;
}
