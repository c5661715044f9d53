package java.lang.constant;

import java.util.Optional;

/** A value that may have a description fit for a constant pool. */
public interface Constable {
    Optional<? extends ConstantDesc> describeConstable();
}
