package java.beans;

/** Describes a bean as a whole. */
public class BeanDescriptor extends FeatureDescriptor {
    private final Class<?> beanClass;
    private final Class<?> customizerClass;

    public BeanDescriptor(Class<?> beanClass) {
        this(beanClass, null);
    }

    public BeanDescriptor(Class<?> beanClass, Class<?> customizerClass) {
        this.beanClass = beanClass;
        this.customizerClass = customizerClass;
        setName(beanClass.getName().substring(beanClass.getName().lastIndexOf('.') + 1));
        JavaBean note = beanClass.getAnnotation(JavaBean.class);
        if (note != null) {
            setPreferred(true);
            setShortDescription(note.description().isEmpty() ? null : note.description());
        }
    }

    public Class<?> getBeanClass() {
        return beanClass;
    }

    public Class<?> getCustomizerClass() {
        return customizerClass;
    }

    @Override
    String details() {
        return detail("beanClass", beanClass) + detail("customizerClass", customizerClass);
    }
}
