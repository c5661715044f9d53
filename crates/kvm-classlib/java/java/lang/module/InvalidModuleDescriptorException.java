package java.lang.module;

/** The class file of a module is malformed. */
public class InvalidModuleDescriptorException extends RuntimeException {
    public InvalidModuleDescriptorException() {}

    public InvalidModuleDescriptorException(String message) {
        super(message);
    }
}
