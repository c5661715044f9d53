package support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** An annotation for a package. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Marked {
    String value();
}
