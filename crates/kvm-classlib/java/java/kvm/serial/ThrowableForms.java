package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.kvm.Members;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import static java.kvm.serial.LibraryForms.CLASS;
import static java.kvm.serial.LibraryForms.STRING;

/** Exceptions and errors. Any value of its type is valid in each of their fields, so these are set by name. */
final class ThrowableForms {
    private static final String THROWABLE = "Ljava/lang/Throwable;";
    private static final String EXCEPTION = "Ljava/lang/Exception;";
    /** The flags of {@code Throwable}. */
    private static final int CAUSE_GIVEN = 1;
    private static final int NO_SUPPRESSION = 2;
    private static final int NO_STACK_TRACE = 4;
    /** The trace of a throwable that can have none. */
    private static final StackTraceElement[] UNWRITABLE = {new StackTraceElement("", "", null, Integer.MIN_VALUE)};

    private ThrowableForms() {}

    static LibraryForm<?> of(Class<? extends Throwable> type) {
        if (type == Throwable.class) {
            return new LibraryForm<Throwable>(type.getName(), -3042686055658047285L, type).withData().blank(() -> null)
                    .fields("cause:" + THROWABLE + " detailMessage:" + STRING + " stackTrace:[Ljava/lang/StackTraceElement;"
                            + " suppressedExceptions:Ljava/util/List;")
                    .locks(thrown -> thrown).writes(ThrowableForms::takeApart).builds(parts -> build(type, parts));
        }
        Long uid = ThrowableUids.of(type.getName());
        if (uid == null) {
            return LibraryForm.unknown(type);
        }
        String[] own = fieldsOf(type);
        StringBuilder layout = new StringBuilder();
        for (int i = 0; i < own.length; i += 3) {
            layout.append(own[i]).append(':').append(own[i + 1]).append(' ');
        }
        LibraryForm<Throwable> form = new LibraryForm<Throwable>(type.getName(), uid, type).extending(Form.of(type.getSuperclass()))
                .fields(layout.toString()).builds(parts -> build(type, parts)).writes((thrown, parts) -> {
                    for (int i = 0; i < own.length; i += 3) {
                        parts.put(own[i], Inside.get(thrown, own[i + 2]));
                    }
                });
        return own.length > 0 && (own[2].equals("cause") || own[2].equals("longUpdateCounts")) ? form.withData() : form;
    }

    /** Three strings for each field: its name and its type in streams, and its name here. */
    private static String[] fieldsOf(Class<?> type) {
        switch (type.getName().substring(type.getName().lastIndexOf('.') + 1)) {
            case "ClassNotFoundException": return row("ex", THROWABLE, "cause");
            case "ExceptionInInitializerError": return row("exception", THROWABLE, "cause");
            case "UndeclaredThrowableException": return row("undeclaredThrowable", THROWABLE, "cause");
            case "PrivilegedActionException": return row("exception", EXCEPTION, "cause");
            case "InvocationTargetException": return row("target", THROWABLE, "target");
            case "WriteAbortedException": return row("detail", EXCEPTION, "detail");
            case "InterruptedIOException": return row("bytesTransferred", "I", "bytesTransferred");
            case "InvalidClassException": return row("classname", STRING, "classname");
            case "OptionalDataException": return row("eof", "Z", "eof", "length", "I", "length");
            case "EnumConstantNotPresentException": return row("constantName", STRING, "constantName", "enumType", CLASS, "enumType");
            case "TypeNotPresentException": return row("typeName", STRING, "typeName");
            case "AnnotationTypeMismatchException": return row("foundType", STRING, "foundType");
            case "IncompleteAnnotationException":
                return row("annotationType", CLASS, "annotationType", "elementName", STRING, "elementName");
            case "HttpRetryException": return row("responseCode", "I", "responseCode", "location", STRING, "location");
            case "URISyntaxException": return row("index", "I", "index", "input", STRING, "input");
            case "FileSystemException": return row("file", STRING, "file", "other", STRING, "other");
            case "InvalidPathException": return row("index", "I", "index", "input", STRING, "input");
            case "UserPrincipalNotFoundException": return row("name", STRING, "name");
            case "MalformedInputException":
            case "UnmappableCharacterException": return row("inputLength", "I", "inputLength");
            case "IllegalCharsetNameException":
            case "UnsupportedCharsetException": return row("charsetName", STRING, "charsetName");
            case "AccessControlException": return row("perm", "Ljava/security/Permission;", "perm");
            case "DateTimeParseException":
                return row("errorIndex", "I", "errorIndex", "parsedString", STRING, "parsedString");
            case "SQLException":
                return row("vendorCode", "I", "vendorCode", "SQLState", STRING, "state",
                        "next", "Ljava/sql/SQLException;", "next");
            case "BatchUpdateException":
                return row("longUpdateCounts", "[J", "longUpdateCounts", "updateCounts", "[I", "updateCounts");
            case "DataTruncation":
                return row("dataSize", "I", "dataSize", "index", "I", "index", "parameter", "Z", "parameter",
                        "read", "Z", "read", "transferSize", "I", "transferSize");
            case "SQLClientInfoException": return row("failedProperties", "Ljava/util/Map;", "failedProperties");
            case "XAException": return row("errorCode", "I", "errorCode");
            case "CertPathValidatorException":
                return row("index", "I", "index", "certPath", "Ljava/security/cert/CertPath;", "certPath",
                        "reason", "Ljava/security/cert/CertPathValidatorException$Reason;", "reason");
            case "UnsupportedCallbackException":
                return row("callback", "Ljavax/security/auth/callback/Callback;", "callback");
            case "DOMException":
            case "EventException":
            case "LSException":
            case "RangeException": return row("code", "S", "code");
            case "SAXException": return row("exception", EXCEPTION, "cause");
            case "SAXParseException":
                return row("columnNumber", "I", "columnNumber", "lineNumber", "I", "lineNumber",
                        "publicId", STRING, "publicId", "systemId", STRING, "systemId");
            case "FactoryConfigurationError":
            case "TransformerFactoryConfigurationError":
                String wrapped = type.getName().contains(".stream.") ? "nested" : "exception";
                return row(wrapped, EXCEPTION, wrapped);
            case "TransformerException":
                return row("containedException", THROWABLE, "containedException",
                        "locator", "Ljavax/xml/transform/SourceLocator;", "locator");
            case "XMLStreamException":
                return row("location", "Ljavax/xml/stream/Location;", "location", "nested", THROWABLE, "nested");
            case "XPathException": return row("cause", THROWABLE, "cause");
            case "PropertyVetoException": return row("evt", "Ljava/beans/PropertyChangeEvent;", "event");
            case "ParseException": return row("errorOffset", "I", "errorOffset");
            case "DuplicateFormatFlagsException":
            case "UnknownFormatFlagsException":
            case "IllegalFormatFlagsException": return row("flags", STRING, "flags");
            case "FormatFlagsConversionMismatchException": return row("c", "C", "conversion", "f", STRING, "flags");
            case "IllegalFormatArgumentIndexException": return row("illegalIndex", "I", "index");
            case "IllegalFormatCodePointException": return row("c", "I", "codePoint");
            case "IllegalFormatConversionException": return row("c", "C", "conversion", "arg", CLASS, "type");
            case "IllegalFormatPrecisionException": return row("p", "I", "precision");
            case "IllegalFormatWidthException": return row("w", "I", "width");
            case "IllformedLocaleException": return row("_errIdx", "I", "errorIndex");
            case "MissingFormatArgumentException":
            case "MissingFormatWidthException": return row("s", STRING, "specifier");
            case "UnknownFormatConversionException": return row("s", STRING, "conversion");
            case "MissingResourceException": return row("className", STRING, "className", "key", STRING, "key");
            case "PatternSyntaxException": return row("index", "I", "index", "desc", STRING, "description", "pattern", STRING, "pattern");
            default: return row();
        }
    }

    private static String[] row(String... words) {
        return words;
    }

    private static void takeApart(Throwable thrown, Parts parts) {
        // No subclass's method or field is seen through the copy.
        Throwable plain = Inside.adopt((Throwable) Members.allocate(Throwable.class), thrown);
        int flags = Inside.get(plain, "flags");
        Throwable[] suppressed = plain.getSuppressed();
        parts.put("cause", plain.getCause() != null || (flags & CAUSE_GIVEN) != 0 ? plain.getCause() : parts.self)
                .put("detailMessage", plain.getMessage())
                .put("stackTrace", (flags & NO_STACK_TRACE) != 0 ? UNWRITABLE.clone() : plain.getStackTrace())
                .put("suppressedExceptions", (flags & NO_SUPPRESSION) != 0 ? null
                        : suppressed.length == 0 ? Collections.emptyList() : new ArrayList<>(Arrays.asList(suppressed)));
    }

    private static Object build(Class<?> type, Parts parts) throws IOException {
        Object thrown = Inside.adopt(parts.self, buildBase(parts));
        for (Class<?> level = type; level != Throwable.class; level = level.getSuperclass()) {
            String[] own = fieldsOf(level);
            for (int i = 0; i < own.length; i += 3) {
                Object value = own[i + 1].length() == 1 ? parts.getOr(own[i], null)
                        : own[i + 1].startsWith("[") ? parts.get(own[i], Inside.type(own[i + 1]))
                        : parts.get(own[i], Inside.type(own[i + 1].substring(1, own[i + 1].length() - 1)));
                if (value != null) {
                    Inside.set(thrown, own[i + 2], value);
                }
            }
        }
        return thrown;
    }

    private static Throwable buildBase(Parts parts) throws IOException {
        Throwable base = (Throwable) Members.allocate(Throwable.class);
        Throwable cause = parts.get("cause", Throwable.class);
        StackTraceElement[] trace = parts.get("stackTrace", StackTraceElement[].class);
        List<?> suppressed = parts.get("suppressedExceptions", List.class);
        boolean isUnwritable = Arrays.equals(trace, UNWRITABLE);
        Inside.set(base, "message", parts.get("detailMessage", String.class));
        Inside.set(base, "cause", cause == parts.self ? null : cause);
        Inside.set(base, "flags", (cause == parts.self ? 0 : CAUSE_GIVEN) | (suppressed == null ? NO_SUPPRESSION : 0)
                | (isUnwritable ? NO_STACK_TRACE : 0));
        if (trace != null) {
            base.setStackTrace(trace);
        }
        if (suppressed != null) {
            parts.runsProgram = true;
            Object[] all = suppressed.toArray();
            parts.spend(all.length);
            for (Object each : all) {
                if (!(each instanceof Throwable) || each == parts.self) {
                    throw new InvalidObjectException("A throwable can suppress only others");
                }
            }
            Inside.set(base, "suppressed", Arrays.copyOf(all, all.length, Throwable[].class));
        }
        return base;
    }
}
