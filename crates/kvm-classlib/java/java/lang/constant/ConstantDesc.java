package java.lang.constant;

import java.lang.invoke.MethodHandles;

/** Describes a constant without loading any class. */
public interface ConstantDesc {
    Object resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException;
}
