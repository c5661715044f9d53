package java.sql;

public interface ParameterMetaData extends Wrapper {
    int parameterNoNulls = 0;
    int parameterNullable = 1;
    int parameterNullableUnknown = 2;
    int parameterModeUnknown = 0;
    int parameterModeIn = 1;
    int parameterModeInOut = 2;
    int parameterModeOut = 4;

    int getParameterCount() throws SQLException;

    int isNullable(int index) throws SQLException;

    boolean isSigned(int index) throws SQLException;

    int getPrecision(int index) throws SQLException;

    int getScale(int index) throws SQLException;

    int getParameterType(int index) throws SQLException;

    String getParameterTypeName(int index) throws SQLException;

    String getParameterClassName(int index) throws SQLException;

    int getParameterMode(int index) throws SQLException;
}
