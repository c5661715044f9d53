package java.util;

/** An argument has the wrong type for its conversion. */
public class IllegalFormatConversionException extends IllegalFormatException {
    private final char conversion;
    private final Class<?> type;

    public IllegalFormatConversionException(char conversion, Class<?> type) {
        this.conversion = conversion;
        this.type = Objects.requireNonNull(type);
    }

    public char getConversion() {
        return conversion;
    }

    public Class<?> getArgumentClass() {
        return type;
    }

    @Override
    public String getMessage() {
        return conversion + " != " + type.getName();
    }
}
