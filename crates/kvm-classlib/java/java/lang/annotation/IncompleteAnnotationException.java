package java.lang.annotation;

/** An element without a default has been added since the annotation was compiled. */
public class IncompleteAnnotationException extends RuntimeException {
    private Class<? extends Annotation> annotationType;
    private String elementName;

    public IncompleteAnnotationException(Class<? extends Annotation> annotationType, String elementName) {
        super(annotationType.getName().concat(" missing element ").concat(elementName));
        this.annotationType = annotationType;
        this.elementName = elementName;
    }

    public Class<? extends Annotation> annotationType() {
        return annotationType;
    }

    public String elementName() {
        return elementName;
    }
}
