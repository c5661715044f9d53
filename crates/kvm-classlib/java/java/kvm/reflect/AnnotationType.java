package java.kvm.reflect;

import java.kvm.Namespace;
import java.lang.annotation.AnnotationFormatError;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;

/** What an annotation interface declares. Its own annotations are read as bytes, since they may be of itself. */
final class AnnotationType {
    private static final int SYNTHETIC = 0x1000;

    final LinkedHashMap<String, DeclaredMethod> elements = new LinkedHashMap<>();
    /** Whether it is kept at run time. */
    final boolean isVisible;
    final boolean isInherited;
    /** The class that a closed image has for its objects, since it can define no proxy. Null in any other. */
    final Class<?> prebuilt;
    private final ClassFile file;
    private final String containerDescriptor;
    private HashMap<String, Object> defaults;

    private AnnotationType(Class<?> type, ClassFile file) {
        this.file = file;
        prebuilt = Namespace.of(type) == null ? Namespace.findInBase(type.getName() + "$$Annotation") : null;
        for (DeclaredMethod method : file.methods) {
            if (Modifier.isPublic(method.flags) && Modifier.isAbstract(method.flags) && (method.flags & SYNTHETIC) == 0) {
                if (!method.descriptor.startsWith("()")) {
                    throw new AnnotationFormatError(new IllegalArgumentException(Mirrors.get().method(method) + " has params"));
                }
                elements.put(method.name, method);
            }
        }
        Annotations own = Annotations.of(file, file.attributes);
        isVisible = "RUNTIME".equals(name(own.valueOf("Ljava/lang/annotation/Retention;"), 'e'));
        isInherited = own.valueOf("Ljava/lang/annotation/Inherited;") != null;
        containerDescriptor = name(own.valueOf("Ljava/lang/annotation/Repeatable;"), 'c');
    }

    static AnnotationType of(Class<?> type) {
        ClassFile file = ClassFile.of(type);
        return file.asAnnotation != null ? file.asAnnotation : (file.asAnnotation = new AnnotationType(type, file));
    }

    static String descriptorOf(Class<?> type) {
        return "L" + type.getName().replace('.', '/') + ';';
    }

    /** The name of an enum constant or the descriptor of a class. Null if the value is neither. */
    private String name(Cursor value, char tag) {
        if (value == null || value.remaining() == 0 || value.u1() != tag) {
            return null;
        }
        value.skip(tag == 'e' ? 2 : 0);
        try {
            return file.pool.utf8(value.u2());
        } catch (IllegalArgumentException malformed) {
            throw new AnnotationFormatError(malformed);
        }
    }

    /** The interface that holds repeats of it, or null. */
    Class<?> container() {
        return containerDescriptor == null ? null : ElementValues.load(file, containerDescriptor);
    }

    /** A new map with the default values, in the order in which HotSpot prints them. */
    LinkedHashMap<String, Object> defaults() {
        if (defaults == null) {
            HashMap<String, Object> values = new HashMap<>(0);
            for (DeclaredMethod element : elements.values()) {
                Object value = ElementValues.defaultOf(element);
                if (value != null) {
                    values.put(element.name, value);
                }
            }
            defaults = values;
        }
        return new LinkedHashMap<>(defaults);
    }
}
