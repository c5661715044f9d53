package java.kvm.xml;

/** An entity that a DTD declares. */
public final class DeclaredEntity {
    /** That of a parameter entity starts with a percent sign. */
    public final String name;
    /** Null if it is external. */
    public String text;
    public String publicId;
    public String systemId;
    public String base;
    /** Null unless it is unparsed. */
    public String notation;
    boolean isDeclaredOutside;
    boolean isOpen;

    DeclaredEntity(String name) {
        this.name = name;
    }

    boolean isGeneral() {
        return name.charAt(0) != '%' && name.charAt(0) != '[';
    }
}
