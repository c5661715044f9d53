package java.io;

/** A class cannot take what a stream holds for it. */
public class InvalidClassException extends ObjectStreamException {
    public String classname;

    public InvalidClassException(String reason) {
        super(reason);
    }

    public InvalidClassException(String classname, String reason) {
        super(reason);
        this.classname = classname;
    }

    public InvalidClassException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public InvalidClassException(String classname, String reason, Throwable cause) {
        super(reason, cause);
        this.classname = classname;
    }

    @Override
    public String getMessage() {
        return classname == null ? super.getMessage() : classname + "; " + super.getMessage();
    }
}
