/* A PHP extension whose one function, print_structs(NAME), prints the C structs behind a global variable:
 * a line with each struct's type, then a line "field value" for each field that is no pointer. */
#include <php.h>

static void print_zval(const char *prefix, zval *value) {
    if (Z_TYPE_P(value) == IS_LONG) printf("%svalue.lval %ld\n", prefix, Z_LVAL_P(value));
    printf("%su1.v.type %u\n", prefix, value->u1.v.type);
    printf("%su1.v.type_flags %u\n", prefix, value->u1.v.type_flags);
    printf("%su1.type_info %u\n", prefix, value->u1.type_info);
}

static void print_header(const char *type, zend_refcounted_h *gc) {
    printf("%s\ngc.refcount %u\ngc.u.type_info %u\n", type, gc->refcount, gc->u.type_info);
}

static void print_array(zend_array *array) {
    print_header("zend_array", &array->gc);
    printf("u.v.flags %u\nu.v.nIteratorsCount %u\n", array->u.v.flags, array->u.v.nIteratorsCount);
    printf("nTableMask %u\nnNumUsed %u\n", array->nTableMask, array->nNumUsed);
    printf("nNumOfElements %u\nnTableSize %u\n", array->nNumOfElements, array->nTableSize);
    printf("nInternalPointer %u\nnNextFreeElement %ld\n", array->nInternalPointer, array->nNextFreeElement);
    int packed = array->u.v.flags & HASH_FLAG_PACKED;
    for (uint32_t i = 0; i < array->nNumUsed && i < 16; i++) {
#if PHP_VERSION_ID >= 80200
        if (packed) {
            printf("[%u]u1.type_info %u\n", i, array->arPacked[i].u1.type_info);
            continue;
        }
#endif
        Bucket *bucket = &array->arData[i];
        printf("[%u]val.u1.type_info %u\n", i, bucket->val.u1.type_info);
        if (Z_ISUNDEF(bucket->val)) continue;
        printf("[%u]h %lu\n", i, bucket->h);
        if (!packed) printf("[%u]val.u2.next %u\n", i, bucket->val.u2.next);
    }
}

static void print_object(zend_object *object) {
    print_header("zend_object", &object->gc);
    printf("handle %u\n", object->handle);
#if PHP_VERSION_ID >= 80400
    printf("extra_flags %u\n", object->extra_flags);
#endif
    for (int i = 0; i < object->ce->default_properties_count && i < 16; i++) {
        printf("[%d]u1.type_info %u\n", i, object->properties_table[i].u1.type_info);
    }
    if (object->properties) print_array(object->properties);
}

static void print_block(zval *value) {
    switch (Z_TYPE_P(value)) {
        case IS_STRING:
            print_header("zend_string", &Z_STR_P(value)->gc);
            printf("h %lu\nlen %zu\n", Z_STR_P(value)->h, Z_STRLEN_P(value));
            break;
        case IS_ARRAY:
            print_array(Z_ARR_P(value));
            break;
        case IS_OBJECT:
            print_object(Z_OBJ_P(value));
            break;
        case IS_RESOURCE:
            print_header("zend_resource", &Z_RES_P(value)->gc);
            printf("type %d\n", Z_RES_P(value)->type);
            break;
        case IS_REFERENCE:
            print_header("zend_reference", &Z_REF_P(value)->gc);
            print_zval("val.", Z_REFVAL_P(value));
            print_block(Z_REFVAL_P(value));
            break;
    }
}

static PHP_FUNCTION(print_structs) {
    zend_string *name;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &name) == FAILURE) return;
    zval *value = zend_hash_find_ind(&EG(symbol_table), name);
    if (!value) return;
    puts("zval");
    print_zval("", value);
    print_block(value);
    fflush(stdout);
}

ZEND_BEGIN_ARG_INFO(one_name, 0)
ZEND_ARG_INFO(0, name)
ZEND_END_ARG_INFO()

static const zend_function_entry functions[] = {PHP_FE(print_structs, one_name) PHP_FE_END};

zend_module_entry structs_module_entry = {
    STANDARD_MODULE_HEADER, "structs", functions, NULL, NULL, NULL, NULL, NULL, "1", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(structs)
