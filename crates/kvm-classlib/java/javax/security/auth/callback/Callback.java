package javax.security.auth.callback;

/** A question for the user. */
public interface Callback {}
