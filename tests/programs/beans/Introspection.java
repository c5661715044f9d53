// no-rom: it reflects on its classes
// no-stress: it parses the outlines of many classes
import java.beans.BeanInfo;
import java.beans.BeanProperty;
import java.beans.EventSetDescriptor;
import java.beans.IndexedPropertyDescriptor;
import java.beans.IntrospectionException;
import java.beans.Introspector;
import java.beans.MethodDescriptor;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeSupport;
import java.beans.PropertyDescriptor;
import java.beans.PropertyEditor;
import java.beans.PropertyEditorManager;
import java.beans.PropertyVetoException;
import java.beans.SimpleBeanInfo;
import java.beans.Transient;
import java.beans.VetoableChangeSupport;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import probe.Probe;

/** What the introspector finds, and the listeners and editors of properties. */
public class Introspection {
    public interface Named {
        String getName();

        default String getTitle() {
            return "";
        }
    }

    public abstract static class Base<T> {
        public abstract T getKey();

        public abstract void setKey(T key);

        public abstract Number getAmount();

        public abstract void setAmount(Number amount);

        public abstract int getSplit();

        public abstract void setClash(String clash);

        public abstract boolean isOn();

        public abstract String getCell(int index);
    }

    public abstract static class Wide extends Base<String> implements Named {
        @Override
        public abstract Integer getAmount();

        public abstract void setSplit(int split);

        public abstract void setSplit(String split);

        public abstract int getClash();

        public abstract boolean getOn();

        public abstract Boolean isBoxed();

        public abstract String[] getCell();

        public abstract List<String> getRow();

        public abstract String getRow(int index);

        public abstract String getURL();

        public abstract int getX();

        public abstract int getxPos();

        public abstract Wide setFluent(int value);

        public abstract void setOnly(int index, long value) throws PropertyVetoException;

        public abstract void setMany(Object value);

        public abstract void setMany(String value);

        @Transient
        public abstract int getCache();

        @BeanProperty(bound = false, hidden = true, description = "Noted")
        public abstract int getNoted();

        public static int getShared() {
            return 0;
        }

        public abstract void addPropertyChangeListener(PropertyChangeListener listener);

        public abstract void removePropertyChangeListener(PropertyChangeListener listener);
    }

    static class Hidden implements Named {
        public String getName() {
            return "";
        }

        public int getSize() {
            return 0;
        }
    }

    public static class Shown extends Hidden {}

    public record Point(int x, int y) {}

    public static class Told extends Shown {}

    public static class ToldBeanInfo extends SimpleBeanInfo {
        @Override
        public PropertyDescriptor[] getPropertyDescriptors() {
            try {
                return new PropertyDescriptor[] {new PropertyDescriptor("extent", Told.class, "getSize", null)};
            } catch (IntrospectionException missing) {
                throw new AssertionError(missing);
            }
        }
    }

    static String name(Method method) {
        return method == null ? "-" : method.getDeclaringClass().getSimpleName() + "." + method.getName()
                + Arrays.toString(method.getParameterTypes());
    }

    static void show(BeanInfo info) {
        System.out.println(info.getBeanDescriptor().getName());
        for (PropertyDescriptor each : info.getPropertyDescriptors()) {
            System.out.println("  " + each.getName() + " " + each.getPropertyType() + " " + name(each.getReadMethod()) + " "
                    + name(each.getWriteMethod()) + (each.isBound() ? " bound" : "") + (each.isConstrained() ? " constrained" : "")
                    + " " + each.isHidden() + " " + each.getShortDescription() + " " + each.getValue("transient")
                    + (each instanceof IndexedPropertyDescriptor indexed ? " " + indexed.getIndexedPropertyType()
                            + name(indexed.getIndexedReadMethod()) + name(indexed.getIndexedWriteMethod()) : ""));
        }
        for (EventSetDescriptor each : info.getEventSetDescriptors()) {
            System.out.println("  " + each.getName() + name(each.getAddListenerMethod()) + name(each.getListenerMethods()[0]));
        }
    }

    public static void main(String[] args) throws Exception {
        for (Class<?> type : List.of(Base.class, Wide.class, Named.class, Hidden.class, Shown.class, Point.class, Told.class)) {
            show(Introspector.getBeanInfo(type));
        }
        show(Introspector.getBeanInfo(Told.class, Object.class, Introspector.IGNORE_ALL_BEANINFO));
        Probe.show("methods", () -> Arrays.stream(Introspector.getBeanInfo(Point.class).getMethodDescriptors())
                .map(MethodDescriptor::getName).sorted().toList());
        Probe.show("no superclass", () -> Introspector.getBeanInfo(Point.class, String.class));
        Probe.show("by name", () -> new PropertyDescriptor("key", Wide.class));
        Probe.show("read-only", () -> new PropertyDescriptor("x", Wide.class));
        Probe.show("missing", () -> new PropertyDescriptor("nothing", Wide.class));
        listeners();
        Object[][] edits = {{int.class, "0x1F"}, {Boolean.class, "TRUE"}, {long.class, "7"}, {String.class, "a\"b"},
            {TimeUnit.class, "DAYS"}, {byte.class, "300"}};
        for (Object[] edit : edits) {
            PropertyEditor editor = PropertyEditorManager.findEditor((Class<?>) edit[0]);
            Probe.show("editor", () -> {
                editor.setAsText((String) edit[1]);
                return editor.getValue() + " " + editor.getAsText() + " " + editor.getJavaInitializationString();
            });
        }
        System.out.println(PropertyEditorManager.findEditor(Point.class));
    }

    static void listeners() {
        PropertyChangeSupport bound = new PropertyChangeSupport("bean");
        bound.addPropertyChangeListener("a", event -> System.out.println("named " + event.getNewValue()));
        bound.addPropertyChangeListener(System.out::println);
        bound.firePropertyChange("a", 1, 2);
        bound.firePropertyChange("a", 2, 2);
        bound.firePropertyChange("b", null, null);
        bound.fireIndexedPropertyChange("a", 3, false, true);
        Arrays.stream(bound.getPropertyChangeListeners()).forEach(bound::removePropertyChangeListener);
        System.out.println(bound.hasListeners("a"));
        VetoableChangeSupport constrained = new VetoableChangeSupport("bean");
        constrained.addVetoableChangeListener(System.out::println);
        constrained.addVetoableChangeListener("a", event -> {
            throw new PropertyVetoException("no", event);
        });
        Probe.showKind("veto", () -> constrained.fireVetoableChange("a", "old", "new"));
    }
}
