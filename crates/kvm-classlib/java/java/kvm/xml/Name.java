package java.kvm.xml;

/** A name, with all that one document has said of it. There is one for each spelling, so none is searched for. */
public final class Name {
    public final String text;
    final char[] chars;
    /** The name that is empty, if it has none. */
    public Name prefix;
    public String local;
    /** Whether it has the form that namespaces need. */
    boolean isQualified;
    /** Whether an attribute of this name declares a namespace. */
    boolean isDeclaration;
    /** What it stands for as a prefix, or null. */
    String uri;
    /** The number of the last tag that had an attribute of this name. */
    long lastTag;
    ElementType element;
    DeclaredEntity general;
    DeclaredEntity parameter;

    Name(String text) {
        this.text = text.intern();
        chars = text.toCharArray();
    }

    @Override
    public String toString() {
        return text;
    }
}
