package java.util.spi;

import java.util.Locale;
import java.util.ResourceBundle;

/** Supplies the resource bundles of a named module. */
public interface ResourceBundleProvider {
    ResourceBundle getBundle(String baseName, Locale locale);
}
