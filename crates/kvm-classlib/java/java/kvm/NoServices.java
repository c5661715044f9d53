package java.kvm;

import java.util.Collections;
import java.util.List;

/** What a ROM image has of {@link Services}, so that a charset or a path does not bring reflection with it. */
public class NoServices {
    NoServices() {}

    public static <S> List<S> installed(Class<S> service) {
        return Collections.emptyList();
    }

    public static <S> Iterable<S> of(ClassLoader loader, Class<S> service) {
        return Collections.emptyList();
    }
}
