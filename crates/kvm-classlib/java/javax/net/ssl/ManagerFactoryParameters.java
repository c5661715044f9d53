package javax.net.ssl;

/** What a provider's factory of managers takes in place of a store of keys. */
public interface ManagerFactoryParameters {
}
