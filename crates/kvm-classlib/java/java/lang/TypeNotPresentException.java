package java.lang;

/** A class that a generic signature or an annotation names is missing. */
public class TypeNotPresentException extends RuntimeException {
    private String typeName;

    public TypeNotPresentException(String typeName, Throwable cause) {
        super("Type " + typeName + " not present", cause);
        this.typeName = typeName;
    }

    public String typeName() {
        return typeName;
    }
}
